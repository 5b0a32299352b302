// Draws a bar chart of each figure, for each program and for their geometric mean.

const variantName = ({ backend, optimised }) => `${backend}, ${optimised ? "optimised" : "plain"}`;
const rounded = (number, options) => number.toLocaleString("en", { maximumSignificantDigits: 3, ...options });
const time = (seconds) => (seconds >= 1 ? `${rounded(seconds)} s` : `${rounded(seconds * 1000)} ms`);
const kibibytes = (bytes) => `${rounded(bytes / 1024)} KiB`;

const FIGURES = [
  { title: "Run time", of: (variant) => variant.run_seconds, text: time },
  { title: "Instructions dispatched", of: (variant) => ({ median: variant.dispatches }), text: (count) => rounded(count, { notation: "compact" }) },
  { title: "Code size", of: (variant) => ({ median: variant.code_bytes }), text: kibibytes },
  { title: "Translation time", of: (variant) => variant.translation_seconds, text: time },
  { title: "Machine code size", of: (variant) => ({ median: variant.machine_code_bytes }), text: kibibytes },
  { title: "Compilation time", of: (variant) => variant.compilation_seconds ?? { median: null }, text: time },
];

/** An interpreter has no figures for compiling, and a compiler counts no instructions. */
const hasFigure = (of) => (variant) => of(variant).median !== null;

/** Each row has a name, a variant for its colour, a median and perhaps a min and a max. */
function chart(title, rows, text) {
  const longest = Math.max(...rows.map((row) => row.max ?? row.median));
  const percent = (value) => `${(100 * value) / (longest || 1)}%`;
  const bars = rows.map(({ name, variant, median, min, max }) => {
    const bar = make("div", `bar ${variant.backend} ${variant.optimised ? "" : "plain"}`);
    const range = make("div", "range");
    bar.style.width = percent(median);
    Object.assign(range.style, { left: percent(min), width: percent(max - min) });
    return [make("span", "", name), make("div", "track", bar, max > min ? range : []), make("span", "", text(median))];
  });
  return make("div", "", make("h3", "", title), make("div", "bars", bars));
}

function operationsChart(variant) {
  const rows = variant.operations.slice(0, 10).map(({ name, count }) => ({ name, variant, median: count / variant.dispatches }));
  return chart(variantName(variant), rows, (share) => `${(100 * share).toFixed(1)}%`);
}

function programSection({ file, agree, variants }) {
  const verdict = agree
    ? make("p", "faint", `All runs agree: ${variants[0].result}`)
    : variants.map((variant) => make("p", "bad", `${variantName(variant)}: ${variant.result}`));
  const charts = FIGURES.filter(({ of }) => variants.some(hasFigure(of))).map(({ title, of, text }) =>
    chart(title, variants.filter(hasFigure(of)).map((variant) => ({ name: variantName(variant), variant, ...of(variant) })), text),
  );
  const counted = variants.filter((variant) => variant.dispatches !== null);
  const operations = make("details", "", make("summary", "", "Most frequent instructions"), make("div", "charts", counted.map(operationsChart)));
  operations.open = data.length === 1;
  return make("section", "panel", make("h2", "", file), verdict, make("div", "charts", charts), operations);
}

function meanSection() {
  const charts = FIGURES.filter(({ of }) => hasFigure(of)(data[0].variants[0])).map(({ title, of }) => {
    const rows = data[0].variants.map((variant, index) => {
      const logarithms = data.map(({ variants }) => Math.log(of(variants[index]).median / of(variants[0]).median));
      return { name: variantName(variant), variant, median: Math.exp(logarithms.reduce((a, b) => a + b) / data.length) };
    });
    return chart(title, rows.filter(({ variant }) => hasFigure(of)(variant)), (ratio) => `${ratio.toFixed(2)}×`);
  });
  const note = make("p", "faint", `Relative to ${variantName(data[0].variants[0])}`);
  return make("section", "panel", make("h2", "", `Geometric mean of ${data.length} programs`), note, make("div", "charts", charts));
}

document.title = "cilvm compare";
byId("programs").append(data.length > 1 ? meanSection() : "", ...data.map(programSection));
