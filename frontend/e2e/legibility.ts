/** What is wrong with the words on a TV, once its fonts are in: a line for each fault, and none if all can be read. */
export function illegible(tv): Promise<string[]> {
  return tv.evaluate(async () => {
    const stage = document.querySelector("[data-stage]");
    const bounds = stage.getBoundingClientRect();
    await document.fonts.ready;
    // Text is refitted in the promises that follow the fonts.
    await new Promise((resolve) => setTimeout(resolve));

    const smallest = 18;
    const pixel = bounds.width / stage.offsetWidth;
    const calmBackdrop = stage.closest("[data-look]").dataset.look === "classic";
    const paints = (element) => {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const filled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage.includes("gradient");
      return opacity !== "0" && (filled || element.tagName === "IMG");
    };
    const holds = (outer, inner) =>
      inner.left >= outer.left - 2 * pixel &&
      inner.right <= outer.right + 2 * pixel &&
      inner.top >= outer.top - 2 * pixel &&
      inner.bottom <= outer.bottom + 2 * pixel;

    function lineage(element) {
      return element === stage ? [] : [element, ...lineage(element.parentElement)];
    }

    /** A font's own box can be twice as tall as its letters. */
    function linesOf(node, size) {
      const range = document.createRange();
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      return [...range.getClientRects()]
        .filter(({ width }) => width > (size * pixel) / 2)
        .map(
          ({ x, y, width, height }) => new DOMRect(x, y + height / 2 - 0.3 * size * pixel, width, 0.6 * size * pixel),
        );
    }

    function isCovered(element, { left, right, top, bottom }) {
      const points = [
        [left + 4 * pixel, top],
        [(left + right) / 2, bottom],
        [right - 4 * pixel, top],
      ];
      return points.some(([x, y]) => {
        const front = document.elementsFromPoint(x, y).find((other) => other.contains(element) || paints(other));
        return front && !front.contains(element) && !element.contains(front);
      });
    }

    function faultOf(node) {
      const element = node.parentElement;
      const family = lineage(element);
      const scale = family.reduce((product, member) => {
        const { a, b } = new DOMMatrix(getComputedStyle(member).transform);
        return product * Math.hypot(a, b);
      }, 1);
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      if (Math.round(size) < smallest) return `only ${Math.round(size)} px`;

      const fitted = family.find((member) => member.hasAttribute("dir"));
      if (fitted?.hasAttribute("data-cut")) return "cut short";
      if (fitted?.scrollWidth > fitted?.clientWidth) return "too wide for its box";
      if (fitted?.offsetHeight > fitted?.parentElement.clientHeight) return "too tall for its box";
      if (/[\u0600-\u06ff]/.test(node.data) && getComputedStyle(element).letterSpacing !== "normal") {
        return "its joined letters are spaced";
      }

      const lines = linesOf(node, size);
      const ground = family.find(paints)?.getBoundingClientRect();
      if (!ground && !calmBackdrop) return "straight on the backdrop";
      if (!lines.every((line) => holds(bounds, line))) return "off the stage";
      if (ground && !lines.every((line) => holds(ground, line))) return "over the edge of its ground";
      if ([lines[0], lines.at(-1)].some((line) => line && isCovered(element, line))) return "covered";
    }

    const faults = [];
    const nodes = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
      const shown = node.parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      const fault = shown && node.data.trim() && faultOf(node);
      if (fault) faults.push(`“${node.data.trim().slice(0, 30)}”: ${fault}`);
    }
    return faults;
  });
}
