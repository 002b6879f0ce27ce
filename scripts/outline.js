// Redraws a picture's outline with as few whole numbers as keep its look at the size of a card.
// Rounding alone leaves every small curve in place, and comes out two fifths larger.

import svgpath from "svgpath";

/** @typedef {[number, number]} Point */

const SOURCE_SIZE = 512;
/** The side of the square that outlines are redrawn on. The lengths below are in its units. */
export const GRID = 200;
const TOLERANCE = 0.8;
const SAMPLE_SPACING = 1;
const LARGEST_SPECK = 2;
/** How many samples past a failed fit are still tried, since rounding makes fits come and go. */
const LOOK_AHEAD = 6;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
/** @type {(a: Point, b: Point, t: number) => Point} */
const mix = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
/** @type {(point: Point) => Point} */
const snap = ([x, y]) => [Math.round(x), Math.round(y)];

/** @type {(controls: Point[], t: number) => Point} */
function bezier(controls, t) {
  if (controls.length === 2) return mix(controls[0], controls[1], t);
  return bezier(
    controls.slice(1).map((control, index) => mix(controls[index], control, t)),
    t,
  );
}

/** @param {Point[]} points @returns {number[]} how far along the line each point is */
function lengths(points) {
  let total = 0;
  return points.map((point, index) => {
    total += distance(point, points[Math.max(index - 1, 0)]);
    return total;
  });
}

/** @param {string} path @returns {Point[][]} each closed contour, as closely spaced points */
function contours(path) {
  /** @type {Point[][]} */
  const all = [];
  const plain = svgpath(path).scale(GRID / SOURCE_SIZE);
  plain.abs().unshort().unarc();
  plain.iterate(([command, ...numbers], _, x, y) => {
    if (command === "M") return void all.push([/** @type {Point} */ (numbers)]);
    const contour = all[all.length - 1];
    /** @type {Point[]} */
    const controls = [[x, y]];
    if (command === "H") controls.push([Number(numbers[0]), y]);
    else if (command === "V") controls.push([x, Number(numbers[0])]);
    else if (numbers.length === 0) controls.push(contour[0]);
    else while (numbers.length > 0) controls.push(/** @type {Point} */ (numbers.splice(0, 2)));
    const count = Math.ceil(Math.max(...lengths(controls)) / SAMPLE_SPACING);
    for (let index = 1; index <= count; index++) contour.push(bezier(controls, index / count));
  });
  return all.filter((contour) => contour.some((p) => distance(p, contour[0]) > LARGEST_SPECK));
}

/**
 * The place on a curve that is nearest to a point, by one step of Newton's method from `t`.
 * @type {(curve: Point[], point: Point, t: number) => number}
 */
function nearer([from, control, to], point, t) {
  const [a, b] = [mix(from, control, t), mix(control, to, t)];
  const [x, y] = mix(a, b, t);
  const [dx, dy] = [2 * (b[0] - a[0]), 2 * (b[1] - a[1])];
  const step = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(Math.max(t + step, 0), 1);
}

/**
 * The least-squares control point of a quadratic curve that passes each point at its time.
 * @type {(from: Point, to: Point, points: Point[], times: number[]) => Point}
 */
function bestControl(from, to, points, times) {
  let [x, y, total] = [0, 0, 0];
  times.forEach((t, index) => {
    const weight = 2 * t * (1 - t);
    x += weight * (points[index][0] - (1 - t) ** 2 * from[0] - t * t * to[0]);
    y += weight * (points[index][1] - (1 - t) ** 2 * from[1] - t * t * to[1]);
    total += weight * weight;
  });
  return total > 0 ? [x / total, y / total] : from;
}

/** @param {Point[]} points @returns {string | undefined} one line or curve that follows them all */
function fit(points) {
  const [from, to] = [snap(points[0]), snap(points[points.length - 1])];
  const along = lengths(points);
  let times = along.map((length) => length / (along[along.length - 1] || 1));
  /** @param {Point} control */
  const follows = (control) =>
    points.every((point, index) => {
      const t = nearer([from, control, to], point, times[index]);
      return distance(mix(mix(from, control, t), mix(control, to, t), t), point) <= TOLERANCE;
    });
  /** @param {Point} point */
  const offset = (point) => `${point[0] - from[0]} ${point[1] - from[1]}`;

  if (points.length === 2 || follows(mix(from, to, 0.5))) return `l${offset(to)}`;
  let control = from;
  for (let round = 0; round < 4; round++) {
    control = bestControl(from, to, points, times);
    times = times.map((t, index) => nearer([from, control, to], points[index], t));
  }
  return follows(snap(control)) ? `q${offset(snap(control))} ${offset(to)}` : undefined;
}

/** @param {Point[]} contour */
function redraw(contour) {
  let path = `M${snap(contour[0]).join(" ")}`;
  for (let start = 0; start < contour.length - 1; ) {
    let best = { end: start, piece: "" };
    for (let end = start + 1; end < contour.length && end <= best.end + LOOK_AHEAD; end++) {
      const piece = fit(contour.slice(start, end + 1));
      if (piece) best = { end, piece };
    }
    path += best.piece;
    start = best.end;
  }
  // A fill closes itself with a straight line.
  return path.replace(/l[-\d ]+$/, "");
}

/** @param {string} path a filled outline on a square of 512 @returns {string} the same on `GRID` */
export function shrinkOutline(path) {
  return contours(path).map(redraw).join("").replaceAll(" -", "-");
}
