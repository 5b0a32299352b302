"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** An element with classes. Children that are strings become text, and lists of children are flattened. */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children.flat(Infinity)) element.append(child);
  return element;
}

