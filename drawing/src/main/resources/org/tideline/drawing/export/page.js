"use strict";
const element = id => document.getElementById(id);
const data = JSON.parse(element("data").textContent);
const tabs = [...element("tabs").children];
const last = data.frames.length - 1;
let step = 0;
let view = data.view;
let timer = null;

// The pieces are markup in which all of the run's own text is already escaped.
function fill(id, part) {
  element(id).innerHTML = data.frames[step][part].map(piece => data.pieces[piece]).join("");
}

function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  ["results", "clock", "narration", "why"].forEach(id => fill(id, id));
  fill("view", "view" + view);
  tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === view));
  ["first", "back"].forEach(id => element(id).setAttribute("aria-disabled", step === 0));
  ["next", "last"].forEach(id => element(id).setAttribute("aria-disabled", step === last));
  element("slider").value = step;
  element("position").textContent = step + " / " + last;
}

function pause() {
  clearInterval(timer);
  timer = null;
  element("play").textContent = element("play").dataset.play;
}

function go(wanted) {
  pause();
  show(wanted);
}

function advance() {
  show(step + 1);
  if (step === last) pause();
}

function toggle() {
  if (timer !== null) return pause();
  if (step === last) step = -1;
  element("play").textContent = element("play").dataset.pause;
  timer = setInterval(advance, data.millis);
  advance();
}

function choose(index) {
  view = index;
  show(step);
}

const actions = { first: () => go(0), back: () => go(step - 1), play: toggle, next: () => go(step + 1), last: () => go(last) };
const keys = { Home: actions.first, ArrowLeft: actions.back, PageUp: actions.back, " ": toggle, ArrowRight: actions.next, PageDown: actions.next, End: actions.last };
Object.entries(actions).forEach(([id, action]) => element(id).addEventListener("click", action));
tabs.forEach((tab, index) => {
  keys[index + 1] = () => choose(index);
  tab.addEventListener("click", keys[index + 1]);
});
element("slider").max = last;
element("slider").addEventListener("input", event => go(Number(event.target.value)));
document.addEventListener("keydown", event => {
  if (keys[event.key] && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
show(0);
