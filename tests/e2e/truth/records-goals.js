// A task's goals in an app that lists records, and has a page for each and one for a new one.
import { write } from './agent.js'

/**
 * `calls` makes the app's own: `edit`, `remove` and `create` each give a write with the `address` at
 * which it is made, and `browse` does whatever else the app is for. `list` is the list's address.
 * `detour` leads away from the list, where the app must do that to read it afresh.
 */
export const pursuing = ({ list, detour, ...calls }) =>
  async function pursue(task, stock, { send, look, goHome, address }) {
    const intents = []
    const deleted = new Set()
    const newMark = () => `[${task.index}.${intents.length + 1}]`
    const path = () => address()?.split('?')[0]

    async function follow(link, names = []) {
      const call = { name: 'open_link', args: { link } }
      const isOpen = (await send(call))?.kind === 'success' && address() === link
      return isOpen && look(call, names)
    }

    /** By the app's links. Where there is none within reach, by the browser's address bar. */
    async function reach({ name, address: wanted }) {
      for (let attempt = 0; attempt < 2; attempt++) {
        if (!address()) await send({ name: 'read_page', args: {} })
        if (address() === wanted && (await look(undefined, [name]))) return true
        // A list that has failed to load has no links, so a second attempt opens it afresh.
        if ((attempt || address() !== list) && !(await follow(list))) await goHome()
        if (wanted !== list && (await follow(wanted, [name]))) return true
      }
      return address() === wanted && look(undefined, [name])
    }

    /** These apps cannot tell a repeat, so an agent that is in doubt does not try again. */
    async function writeThere(call) {
      intents.push(call)
      if (deleted.has(call.meant.order) || !(await reach(call))) return
      const answer = await write(call, { ...task, send, getBack: () => reach(call) })
      if (call.meant.action === 'delete' && answer?.kind === 'success')
        deleted.add(call.meant.order)
    }

    // The task's records are newer than the list on screen.
    if (path() === list) await follow(detour)
    for (const goal of task.goals) {
      if (goal.kind === 'create') await writeThere(calls.create(newMark(), goal.quantity))
      if (goal.kind === 'search') await calls.browse(stock, { send, reach, writeThere, newMark })
      for (const action of goal.actions ?? []) {
        const makeCall = action.kind === 'delete' ? calls.remove : calls.edit
        await writeThere(makeCall(stock.orders[goal.order], newMark(), action))
      }
      if (goal.readsPage) await send({ name: 'read_page', args: {} })
    }
    return intents
  }
