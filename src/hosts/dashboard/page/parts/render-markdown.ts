import purify from "dompurify";
import { Marked } from "marked";

const markdown = new Marked({ breaks: true, renderer: { checkbox: ({ checked }) => (checked ? "☑ " : "☐ ") } });

// With no class, id, style or form, a report cannot pass for a part of the page.
const allowed = {
  ALLOWED_TAGS: [
    ..."h1 h2 h3 h4 h5 h6 p br hr blockquote pre div details summary ul ol li dl dt dd".split(" "),
    ..."table thead tbody tfoot tr th td a img b strong i em s del ins code kbd samp sub sup span".split(" "),
  ],
  ALLOWED_ATTR: ["href", "src", "alt", "align", "colspan", "rowspan", "start", "open"],
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
};

/** Anyone's Markdown as harmless elements. Relative links start from `baseUrl`, which may be empty. */
export function renderMarkdown(text: string, baseUrl: string): DocumentFragment {
  // The fragment's own document loads nothing, and its images are gone before it joins the page.
  const fragment = purify.sanitize(markdown.parse(text, { async: false }), { ...allowed, RETURN_DOM_FRAGMENT: true });
  if (!fragment) throw new Error("This browser cannot sanitise HTML.");
  for (const image of fragment.querySelectorAll("img")) replaceImage(image);
  for (const link of fragment.querySelectorAll("a")) secureLink(link, baseUrl);
  makeAccessible(fragment);
  return fragment;
}

function replaceImage(image: HTMLImageElement): void {
  const text = `[${image.alt ? `Image: ${image.alt}` : "Image"}]`;
  if (image.closest("a")) return image.replaceWith(text);
  const link = Object.assign(document.createElement("a"), { textContent: text });
  link.setAttribute("href", image.getAttribute("src") ?? "");
  image.replaceWith(link);
}

function secureLink(link: HTMLAnchorElement, baseUrl: string): void {
  const href = link.getAttribute("href");
  const url = href ? URL.parse(href, baseUrl || undefined) : null;
  // A link to this server would be followed with the reader's credentials.
  if (url && ["https:", "http:", "mailto:"].includes(url.protocol) && url.origin !== location.origin) {
    Object.assign(link, { href: url.href, target: "_blank", rel: "noopener noreferrer nofollow" });
  } else link.replaceWith(...link.childNodes);
}

function makeAccessible(fragment: DocumentFragment): void {
  // The report stands under a heading of the second level.
  let level = 2;
  for (const heading of fragment.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    level = Math.min(level + 1, Math.max(3, Number(heading.tagName[1]) + 1));
    heading.setAttribute("aria-level", String(level));
  }
  for (const scrolling of fragment.querySelectorAll("pre, table")) scrolling.setAttribute("tabindex", "0");
  for (const cell of fragment.querySelectorAll("th:empty")) cell.replaceWith(document.createElement("td"));
}
