const STROKES = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M6 5v14M19 5l-9 7 9 7z",
  note: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5",
  list: "M4 6h16M4 12h16M4 18h16",
};

/** @param {keyof typeof STROKES} name */
export function icon(name) {
  const [picture, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", STROKES[name]);
  picture.append(path);
  return picture;
}
