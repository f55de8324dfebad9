// Who speaks like whom: speakers pulled together by the similarity of their words.

import { svg } from "../core/dom.js";
import { canvas, GREY, shortened, spot, textWidth } from "./canvas.js";

const MARGIN = 24;

/** Draws who speaks like whom. The nodes come best first, and get their names in that order. */
export function similarityNetwork(allNodes, allEdges, width, hrefOf) {
  const height = Math.min(560, 200 + 12 * allNodes.length);
  const radius = d3.scaleSqrt([0, allNodes[0].score], [0, width < 500 ? 10 : 13]);
  const nodes = allNodes.map((node) => ({ ...node, r: Math.max(3, radius(node.score)) }));
  const edges = allEdges.map((edge) => ({ ...edge }));
  d3.forceSimulation(nodes)
    .force(
      "link",
      d3
        .forceLink(edges)
        .id((node) => node.id)
        .distance((edge) => 110 - 70 * edge.cosine),
    )
    .force("charge", d3.forceManyBody().strength(-220))
    .force("x", d3.forceX().strength(0.12))
    .force("y", d3.forceY().strength(0.14))
    .force(
      "collide",
      d3.forceCollide((node) => node.r + 16),
    )
    .stop()
    .tick(300);
  const x = d3.scaleLinear(
    d3.extent(nodes, (node) => node.x),
    [2 * MARGIN, width - 2 * MARGIN],
  );
  const y = d3.scaleLinear(
    d3.extent(nodes, (node) => node.y),
    [MARGIN + 8, height - MARGIN],
  );
  for (const node of nodes) Object.assign(node, { x: x(node.x), y: y(node.y) });

  const line = ({ source, target, cosine }) =>
    svg("line", {
      x1: source.x,
      y1: source.y,
      x2: target.x,
      y2: target.y,
      "stroke-width": 0.3 + 1.8 * cosine,
    });
  const circle = (node) =>
    spot(
      hrefOf(node),
      node.party ? `${node.name} (${node.party})` : node.name,
      svg("circle", { cx: node.x, cy: node.y, r: node.r, fill: node.colour, stroke: "white" }),
    );
  return canvas(
    width,
    height,
    0,
    0,
    svg("g", { stroke: GREY, "stroke-opacity": 0.4 }, edges.map(line)),
    nodes.map(circle),
    svg("g", { "font-size": 11, "text-anchor": "middle", "pointer-events": "none" }, names(nodes, width)),
  );
}

/** Puts each name by its node, wherever it covers no other and cannot be taken for another node's. */
function names(nodes, width) {
  const taken = nodes.map(({ id, x, y, r }) => ({ id, x, y, across: r, down: r + 5 }));
  const isFree = (id) => (box) =>
    taken.every(
      (each) =>
        each.id === id ||
        Math.abs(each.x - box.x) > each.across + box.across ||
        Math.abs(each.y - box.y) > each.down + box.down,
    );
  return nodes.map((node, index) => {
    const name = shortened(node.name, 130, 11);
    const across = textWidth(name, 11) / 2 + 2;
    const x = Math.max(across, Math.min(width - across, node.x));
    const places = [-1, 1].map((side) => ({ x, y: node.y + side * (node.r + 7) }));
    for (const side of [1, -1]) places.push({ x: node.x + side * (node.r + across), y: node.y });
    const boxes = places
      .filter((place) => place.x >= across && place.x <= width - across)
      .map((place) => ({ ...place, across, down: 6.5 }));
    const box = boxes.find(isFree(node.id)) ?? (index === 0 && boxes[0]);
    if (!box) return null;
    taken.push(box);
    const at = { x: box.x, y: box.y + 4 };
    return [
      svg(
        "text",
        { ...at, stroke: "white", "stroke-width": 3, "stroke-linejoin": "round", "aria-hidden": "true" },
        name,
      ),
      svg("text", at, name),
    ];
  });
}
