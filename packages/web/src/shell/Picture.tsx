import { memo, type ReactNode } from "react";

/** Shows an SVG document from one of the packages. They escape every name in it. */
export const Picture = memo(function Picture({
  svg,
  decorative,
}: {
  readonly svg: string;
  readonly decorative?: boolean;
}): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: inline, so that the style sheet can animate the goo
  return <span className="picture" aria-hidden={decorative} dangerouslySetInnerHTML={{ __html: svg }} />;
});
