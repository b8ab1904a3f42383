/** The map between the tags. A space is a square of a door map, so only a `<pre>` keeps its margin. */
export function mapIn(element: Element): string {
  const pre = element.querySelector("pre");
  if (pre) return pre.textContent ?? "";
  // The line ends beside the tags are not the map's.
  const lines = (element.textContent ?? "").replace(/^[ \t]*\n|(?<=\n)[ \t]+$/g, "").split("\n");
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}
