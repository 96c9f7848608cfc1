/** Building elements. Strings become text nodes, so nothing from a file or a link is ever markup. */

export type Child = Node | string | false | null | undefined;

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Element[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function button(label: Child, action: () => void, className = ""): HTMLButtonElement {
  const element = h("button", { type: "button", class: className }, label);
  element.addEventListener("click", action);
  return element;
}

export function setPressed<E extends Element>(element: E, isPressed: boolean): E {
  element.setAttribute("aria-pressed", String(isPressed));
  return element;
}

export function field(label: string, input: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/** A row of buttons of which one is chosen. */
export function choices<T>(label: string, options: [string, T][], chosen: T, choose: (value: T) => void): HTMLElement {
  const group = h("div", { class: "choices", role: "group", "aria-label": label });
  for (const [name, value] of options) {
    const option = button(name, () => {
      for (const other of group.children) setPressed(other, other === option);
      choose(value);
    });
    group.append(setPressed(option, value === chosen));
  }
  return group;
}
