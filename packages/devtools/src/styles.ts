export const STYLES = /* css */ `
:host {
  all: initial;
  color-scheme: light dark;
  --page: light-dark(#ffffff, #16181d);
  --well: light-dark(#f4f5f7, #20232a);
  --line: light-dark(#dfe2e7, #343943);
  --text: light-dark(#1b1e24, #e9ebef);
  --muted: light-dark(#596070, #a3aab8);
  --accent: light-dark(#4338ca, #a5b4fc);
  --good: light-dark(#0f6b3c, #6ee7a8);
  --warn: light-dark(#854d0e, #fcd34d);
  --bad: light-dark(#b42318, #fda29b);
}
/* The page may style every backdrop. */
:host::backdrop { display: none !important; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.highlight {
  position: fixed;
  z-index: 2147483646;
  pointer-events: none;
  border: 2px solid #6366f1;
  background: #6366f122;
}

aside, .launcher {
  position: fixed;
  z-index: 2147483647;
  color: var(--text);
  background: var(--page);
  font: 13px/1.45 Inter, system-ui, sans-serif;
  box-shadow: 0 4px 24px #0002;
}
aside {
  inset: 0 0 0 auto;
  width: 400px;
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--line);
}
@media (max-width: 800px) {
  .launcher { text-transform: capitalize; }
  .wide { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
  aside { inset: auto 0 0; width: auto; height: 55dvh; border: 0; border-top: 1px solid var(--line); }
}
.launcher { inset: auto 12px 12px auto; padding: 8px 12px; border-radius: 20px; font-weight: 600; white-space: nowrap; }
.count { margin-left: 8px; color: var(--accent); }
.scroll { overflow-y: auto; overflow-wrap: anywhere; overscroll-behavior: contain; }

header { display: flex; align-items: center; justify-content: space-between; padding: 10px 16px; }
header, .trial, .page, .tool, .call { border-bottom: 1px solid var(--line); }
section > header { margin-top: 12px; }
h2 { margin: 0; font-size: 14px; }
h3, label, .schema > summary { margin: 0; color: var(--muted); font-size: 12px; font-weight: 600; }
.empty { margin: 0; padding: 16px; color: var(--muted); }

button {
  padding: 4px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  color: inherit;
  background: var(--page);
  font: inherit;
  cursor: pointer;
}
button:focus-visible { outline-offset: 2px; }
.primary { border-color: var(--accent); color: var(--page); background: var(--accent); font-weight: 600; }
[aria-disabled='true'] { opacity: 0.5; cursor: default; }
.actions { display: flex; gap: 8px; }

summary { cursor: pointer; }
:is(.trial, .page, .tool, .call) > summary {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px 8px;
  padding: 10px 16px 10px 32px;
}
:is(.trial, .page, .tool, .call) > summary:hover { background: var(--well); }
:is(.trial, .page, .tool, .call) > summary::before {
  content: '';
  position: absolute;
  inset: 16px auto auto 16px;
  padding: 2.5px;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  rotate: -45deg;
}
:is(.trial, .page, .tool, .call)[open] > summary::before { rotate: 45deg; }
.body, .last, form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
.form { display: grid; gap: 4px; }
.body :is(p, ul) { margin: 0; }
.body ul { padding-left: 16px; }
.trial button { justify-self: start; }
.body { padding: 2px 16px 14px 32px; }

code, pre, textarea, output { font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; }
.name { font-size: 13px; font-weight: 700; }
.about, .reason, .waiting { flex-basis: 100%; }
.about, .duration, .hint, .source { color: var(--muted); }
.duration { margin-left: auto; font-variant-numeric: tabular-nums; }
.badge, .hint, .source { padding: 0 7px; border-radius: 9px; font-size: 11px; }
.badge { background: color-mix(in srgb, currentColor 12%, transparent); font-weight: 600; }
.hint, .source { border: 1px solid var(--line); }

pre, textarea, output:not(:empty) {
  display: block;
  width: 100%;
  max-height: 260px;
  margin: 0;
  padding: 8px 10px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--well);
  white-space: pre-wrap;
}
textarea, .schema > pre { margin-top: 4px; }
textarea { color: var(--text); resize: vertical; }

.registered, .ok { color: var(--good); }
.shadowed, .pending, .running, .cancelled, .unsure, .held, .unavailable, .waiting { color: var(--warn); }
.error, .failed { color: var(--bad); }
.idle, .gone { color: var(--muted); }
:is(.form, .last, .waiting):empty { display: none; }
`
