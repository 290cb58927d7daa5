import { element } from "./dom";

/** Every word has to be in the text, in any letter case, and none that begins with "!". */
export function matcher(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) =>
      /^!./.test(word) ? !lower.includes(word.slice(1)) : lower.includes(word),
    );
  };
}

export function filterBox(name: string, changed: (query: string) => void): HTMLInputElement {
  const box = element("input", "");
  box.type = "search";
  box.placeholder = box.ariaLabel = name;
  box.title = "Every word has to match. Put ! before a word to leave it out.";
  box.addEventListener("input", () => changed(box.value));
  return box;
}
