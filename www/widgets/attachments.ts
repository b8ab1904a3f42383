/** The address of a file that lies beside the page. The offline file holds those itself. */
export function attachmentUrl(path: string): string {
  const content = document.getElementById(path)?.textContent;
  const type = path.endsWith(".html") ? "text/html" : "text/plain";
  return content ? URL.createObjectURL(new Blob([content], { type })) : path;
}

/** Its text. This fails if it cannot be fetched. */
export async function attachmentText(path: string): Promise<string> {
  const content = document.getElementById(path)?.textContent;
  if (content) return content;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${response.status}`);
  return response.text();
}
