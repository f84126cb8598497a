import { printable } from "./text.js";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
// Half a surrogate pair and these two non-characters make a document invalid XML.
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

type Attributes = Readonly<Record<string, string | number | undefined>>;

function escapeXml(text: string): string {
  return printable(text)
    .replace(NOT_XML, "\ufffd")
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** An element. Its attributes are escaped; its children are markup. */
export function element(name: string, attributes: Attributes, children: string | readonly string[] = ""): string {
  let open = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      open += ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escapeXml(value)}"`;
  }
  const inner = typeof children === "string" ? children : children.join("");
  return inner === "" ? `${open}/>` : `${open}>${inner}</${name}>`;
}

/** A line of text, which stays text whatever it holds. */
export function label(text: string, attributes: Attributes): string {
  return element("text", attributes, escapeXml(text));
}

/** A whole SVG document. `title` is what a screen reader says. */
export function svgDocument(
  width: number,
  height: number,
  title: string,
  children: readonly string[],
  more?: Attributes,
): string {
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  return element(
    "svg",
    { ...frame, role: "img", "aria-label": title, "font-family": "DejaVu Sans, Verdana, sans-serif", ...more },
    children,
  );
}
