// Making elements. A string child always becomes a text node, so a user's text is never markup.

const PIXELS_PER_LINE = 30;

export type Child = Node | string | undefined | false;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

/** Takes an array, since a list of a user's things may be too long to spread into a call. */
export function fill<Parent extends HTMLElement>(parent: Parent, children: Node[]): Parent {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  return parent;
}

export function button(text: string, title: string, onPress: () => void): HTMLButtonElement {
  const made = element("button", "", text);
  made.title = title;
  made.addEventListener("click", (event) => {
    // After a mouse click, Space should play rather than press this again.
    if (event.detail > 0) made.blur();
    onPress();
  });
  return made;
}

export function setPressed(target: HTMLButtonElement, pressed: boolean): void {
  target.setAttribute("aria-pressed", String(pressed));
}

/** Leaves the same text alone, which saves a layout and keeps the reader's selection. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function row(tag: "td" | "th", ...cells: Child[]): HTMLTableRowElement {
  return element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
}

export function swatch(color: string, text: string): HTMLElement {
  const patch = element("i", "");
  patch.style.background = color;
  return element("span", "swatch", patch, text);
}

export function onResize(target: HTMLElement, closed: AbortSignal, resized: () => void): void {
  const observer = new ResizeObserver(resized);
  observer.observe(target);
  closed.addEventListener("abort", () => observer.disconnect());
}

export function showError(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  const banner = element("p", "broken", `Part of this report cannot be shown: ${reason}`);
  banner.role = "alert";
  document.querySelector(".broken")?.remove();
  document.body.append(banner);
}

/** Firefox counts a wheel's turn in lines. */
export function wheelPixels({ deltaMode, deltaX, deltaY }: WheelEvent): [x: number, y: number] {
  const scale = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  return [deltaX * scale, deltaY * scale];
}
