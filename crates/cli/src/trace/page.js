// Replays the steps of a trace. A frame never changes once made, so a step shares with the one before all that it
// leaves alone, and going back costs no more than going forward.

const MAX_FRAMES = 50;
const CODE_CONTEXT = 200;
const OUTPUT_PIECES = 500;

function replay() {
  let top = null;
  return data.steps.map(([kindText, level, method, index, note, kept, pushed, ...rest]) => {
    const kind = data.texts[kindText];
    const stack = rest.slice(0, pushed).map((text) => data.texts[text]);
    const before = top?.level === level ? top : { level, caller: top, stack: [], variables: [] };
    let frame = { ...before, method: data.methods[method], index, stack: [...before.stack.slice(0, kept), ...stack] };
    const changed = new Set();
    for (let at = pushed; at < rest.length; at += 3) {
      frame = withVariable(frame, rest[at], rest[at + 1], data.texts[rest[at + 2]]);
      changed.add(`${rest[at]} ${rest[at + 1]}`);
    }
    top = kind === "leaves" || kind === "unwinds" ? frame.caller : frame;
    return { kind, note: data.texts[note], frame, kept, changed };
  });
}

function withVariable(frame, level, index, value) {
  if (frame.level > level) return { ...frame, caller: withVariable(frame.caller, level, index, value) };
  const variables = [...frame.variables];
  variables[index] = value;
  return { ...frame, variables };
}

const steps = replay();
const label = (offset) => `IL_${offset.toString(16).padStart(4, "0")}`;
let position = 0;

function describe({ kind, note, frame: { method, index } }) {
  const instruction = method.code[index][1];
  return {
    enters: `${method.name} starts`,
    ran: `after ${instruction}`,
    calls: `in ${instruction}`,
    resumes: `back from ${instruction}`,
    leaves: `${instruction}: ${note}`,
    throws: `${instruction} throws ${note}`,
    unwinds: `the exception leaves ${method.name}`,
    handles: `${note} starts in ${method.name}`,
  }[kind];
}

/** Goes to the next step in a direction that passes a test, and says whether there was one. */
function seek(direction, test) {
  for (let at = position + direction; at >= 0 && at < steps.length; at += direction) {
    if (test(steps[at].frame)) return show(at), true;
  }
  return false;
}

function showCode({ method, index }) {
  const first = Math.max(0, index - CODE_CONTEXT);
  const lines = method.code.slice(first, index + CODE_CONTEXT).map(([offset, text], nth) => {
    const line = make("div", first + nth === index ? "line current" : "line", make("span", "faint", label(offset)), "  ", text);
    const isHere = (frame) => frame.method === method && frame.index === first + nth;
    line.onclick = () => seek(1, isHere) || seek(-1, isHere);
    return line;
  });
  const [code, current] = [byId("code"), lines[index - first]];
  const scrolled = code.scrollTop;
  byId("method").textContent = method.signature;
  byId("source").textContent = method.code[index][2]?.join("   ") ?? label(method.code[index][0]);
  code.replaceChildren(...lines);
  const isInView = current.offsetTop >= scrolled && current.offsetTop + current.offsetHeight <= scrolled + code.clientHeight;
  code.scrollTop = isInView ? scrolled : current.offsetTop - code.clientHeight / 2;
}

function frameCard(frame, step) {
  const { method, index, level } = frame;
  const row = (name, classes, cells) => make("div", "row", make("span", "faint", name), make("div", `cells ${classes}`, cells));
  const cell = (hasChanged, ...text) => make("span", hasChanged ? "cell changed" : "cell", text);
  const stack = frame.stack.map((value, at) => cell(frame === step.frame && at >= step.kept, value));
  const variables = method.variables.map(([name, type], at) => {
    const element = cell(step.changed.has(`${level} ${at}`), make("span", "faint", `${name} = `), frame.variables[at]);
    element.title = type;
    return element;
  });
  const [parameters, locals] = [variables.slice(0, method.arguments), variables.slice(method.arguments)];
  const card = make(
    "div",
    frame === step.frame ? "frame chosen" : "frame",
    make("b", "", method.name),
    make("span", "faint", ` at ${method.code[index][2]?.[0] ?? label(method.code[index][0])}`),
    row("stack", "stack", stack.length ? stack : make("span", "faint", "empty")),
    parameters.length ? row("arguments", "", parameters) : [],
    locals.length ? row("locals", "", locals) : [],
  );
  card.onclick = () => {
    for (const other of card.parentNode.children) other.classList.toggle("chosen", other === card);
    showCode(frame);
  };
  return card;
}

function showFrames(step) {
  const cards = [];
  let frame = step.frame;
  for (; frame && cards.length < MAX_FRAMES; frame = frame.caller) cards.push(frameCard(frame, step));
  if (frame) cards.push(make("div", "frame faint", `and ${frame.level + 1} more frames`));
  byId("frames").replaceChildren(...cards);
}

function showOutput(isAtEnd) {
  const written = data.output.filter(([step]) => step <= position).slice(-OUTPUT_PIECES);
  const pieces = written.map(([, isError, text]) => make("span", isError ? "bad" : "", text));
  const output = byId("output");
  output.replaceChildren(...pieces, isAtEnd ? make("div", "faint", data.ending) : "");
  output.scrollTop = output.scrollHeight;
}

function show(wanted) {
  position = Math.max(0, Math.min(wanted, steps.length - 1));
  const [step, isAtEnd] = [steps[position], position >= steps.length - 1];
  byId("slider").value = position;
  byId("count").textContent = `${step ? position + 1 : 0} of ${steps.length}`;
  byId("event").textContent = step ? describe(step) : "No instruction was traced.";
  byId("event").className = step?.kind === "throws" || step?.kind === "unwinds" ? "bad" : "";
  for (const id of ["first", "back"]) byId(id).disabled = position === 0;
  for (const id of ["forward", "over", "out", "last"]) byId(id).disabled = isAtEnd;
  showOutput(isAtEnd);
  if (step) {
    showCode(step.frame);
    showFrames(step);
  }
}

/** Runs on until no more than `extra` frames stand above the current one. */
function runToLevel(extra) {
  const level = (steps[position]?.frame.level ?? 0) + extra;
  if (!seek(1, (frame) => frame.level <= level)) show(steps.length);
}

const actions = {
  first: ["Home", () => show(0)],
  back: ["ArrowLeft", () => show(position - 1)],
  forward: ["ArrowRight", () => show(position + 1)],
  over: ["ArrowDown", () => runToLevel(0)],
  out: ["ArrowUp", () => runToLevel(-1)],
  last: ["End", () => show(steps.length)],
};
for (const [id, [, act]] of Object.entries(actions)) byId(id).onclick = act;
document.onkeydown = (event) => {
  const action = Object.values(actions).find(([key]) => key === event.key);
  if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action[1]();
  }
};
byId("slider").max = Math.max(0, steps.length - 1);
byId("slider").oninput = (event) => show(Number(event.target.value));
byId("title").textContent = data.file;
document.title = `${data.file}: cilvm trace`;
window.onhashchange = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
window.onhashchange();
