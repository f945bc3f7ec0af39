export const STYLES = /* CSS */ `
:root {
  --ink: #231c17; --green: #1f4034; --saffron: #f2b93b; --paper: #fdfaf4;
  --muted: #655a50; --rule: #e6ddcd; --red: #9c1f18;
}
* { box-sizing: border-box; margin: 0; }
body {
  min-height: 100vh; color: var(--ink); background: var(--paper);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  overflow-wrap: anywhere;
}
header { padding: 0.625rem 1.25rem; background: var(--saffron); font-size: 0.875rem; font-weight: 600; text-align: center; }
main { display: grid; gap: 1.5rem; max-width: 32rem; margin: 0 auto; padding: 1.75rem 1.25rem 3rem; }
h1, h2 { font-size: 1.25rem; line-height: 1.3; font-weight: 650; }
a { color: var(--green); text-underline-offset: 0.2em; }
:focus-visible { outline: 3px solid var(--ink); outline-offset: 2px; }

.summary h1 { color: var(--muted); font-size: 1rem; font-weight: 500; }
.amount { margin-bottom: 1rem; color: var(--green); font-size: 2.75rem; line-height: 1.2; font-weight: 700; letter-spacing: -0.02em; }
table { width: 100%; border-collapse: collapse; }
caption { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
th, td { padding: 0.75rem 0; border-top: 1px solid var(--rule); vertical-align: top; }
th { font-weight: 500; text-align: left; }
td { padding-left: 1.5rem; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
tfoot th, tfoot td { border-top-color: var(--ink); font-weight: 700; }
small { display: block; color: var(--muted); font-size: 0.875rem; font-weight: 400; }

.card { display: grid; gap: 1rem; padding: 1.5rem; border: 1px solid var(--rule); border-radius: 1rem; background: #fff; box-shadow: 0 12px 32px -16px #231c1740; }
.card > p, dt { color: var(--muted); }
dl { padding: 0.75rem 1rem; border: 1px solid var(--rule); border-radius: 0.625rem; background: var(--paper); }
dt { font-size: 0.875rem; }
.card > [role="alert"] { padding: 0.75rem 1rem; border: 1px solid var(--red); border-radius: 0.625rem; color: var(--red); background: #fdf1ef; font-weight: 600; }
.button { display: block; width: 100%; padding: 0.75rem 1rem; border: 1px solid var(--green); border-radius: 0.625rem; color: var(--green); background: #fff; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer; }
.button:hover { background: var(--paper); }
.primary { color: #fff; background: var(--green); }
.primary:hover { background: #152d24; }
.leave { justify-self: center; padding: 0.625rem 1rem; }

@media (min-width: 56rem) {
  main { padding-top: 5rem; }
  .checkout { grid-template-columns: 1fr 25rem; gap: 5rem; align-items: start; max-width: 62rem; }
  .card { padding: 2rem; }
  .checkout .card { position: sticky; top: 2rem; }
}
`
