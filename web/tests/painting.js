export const ROWS = ["001......", "002......", "002......", "0013.....", "0001.....", "0001.....", "1111....."].concat(
  Array(2).fill("........."),
);

/** A PNG of a flat, dark skin. */
export async function paint(page, rows, [width, height] = [420, 460]) {
  const address = await page.evaluate(
    ([rows, width, height]) => {
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      Object.assign(pen, { fillStyle: "#111", font: "bold 20px sans-serif", textAlign: "center" });
      pen.fillRect(0, 0, width, height);
      for (const [y, row] of rows.entries())
        for (const [x, symbol] of [...row].entries()) {
          pen.fillStyle = /\d/.test(symbol) ? "#333" : "#678";
          pen.fillRect(50 + x * 32, 90 + y * 32, 30, 30);
          pen.fillStyle = ["#9cf", "#9e9", "#f99"][symbol - 1] ?? "#fff";
          if (!".0".includes(symbol)) pen.fillText(symbol, 65 + x * 32, 112 + y * 32);
        }
      return pen.canvas.toDataURL();
    },
    [rows, width, height],
  );
  return Buffer.from(address.split(",")[1], "base64");
}
