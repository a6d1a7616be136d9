// The apps of the truth run. Each gives what the shared agent, person and judge need to know of it:
// - `build(variants)` and `open(folder, faults, variants)`: the app, and its server with a ledger;
// - `pursue(task, stock, agent)`: the calls for a task's goals. It resolves to the writes that it meant;
// - `installHabits`: runs in the page, and tells the person where things are;
// - `isAgreed`, `lostEditsIn`, and perhaps `judgePage` with a witness: its part of the judge.
import { admin } from './admin/app.js'
import { club } from './club/app.js'
import { shop } from './shop/app.js'

export const APPS = { shop, admin, club }
