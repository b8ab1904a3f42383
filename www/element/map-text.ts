/** The map between the tags. A space may be floor, so the HTML's indentation has to go. */
export function mapIn(element: Element): string {
  const pre = element.querySelector("pre");
  if (pre) return pre.textContent ?? "";
  // The line ends beside the tags are not the map's.
  const lines = (element.textContent ?? "").replace(/^[ \t]*\n|(?<=\n)[ \t]+$/g, "").split("\n");
  // An odd space that is left over is floor, as in the contest's third example.
  const indents = lines
    .filter((line) => line.trim())
    .map((line) => line.length - line.replace(/^(\t| {2})*/, "").length);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}
