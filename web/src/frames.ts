/** The page is drawn at most once a frame, however much has happened. */

let draw = (): void => {};
let isDue = false;

export function drawWith(drawPage: () => void): void {
  draw = drawPage;
  redraw();
}

export function redraw(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw();
  });
}
