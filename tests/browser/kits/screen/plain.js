import { createTool } from '@webmcp/core'
import { Modal, Tab } from 'bootstrap'
import bootstrapStyles from 'bootstrap/dist/css/bootstrap.css?inline'
import { onTestFinished } from 'vitest'
import { toolNamed, useStyles } from './page.js'

const byId = (id) => document.getElementById(id)

function offerTools(set) {
  for (const name of ['page', 'first', 'second', 'dialog', 'inner']) {
    onTestFinished(createTool({ ...toolNamed(name, set), element: byId(name) }).stop)
  }
  return set
}

const dropdown = (label) => `
  <div class="dropdown">
    <button data-bs-toggle="dropdown" aria-label="${label}">A</button>
    <div class="dropdown-menu" role="listbox"><a class="dropdown-item" role="option">A</a></div>
  </div>`

const modal = (id, content) => `
  <div class="modal fade" id="${id}" tabindex="-1" aria-hidden="true">
    <div class="modal-dialog"><div class="modal-content">${content}</div></div>
  </div>`

function mountBootstrap(target) {
  useStyles(bootstrapStyles)
  target.innerHTML = `
    <main id="page">
      <nav class="nav" role="tablist">
        <button class="nav-link active" data-bs-toggle="tab" data-bs-target="#first">First</button>
        <button class="nav-link" data-bs-toggle="tab" data-bs-target="#second">Second</button>
      </nav>
      <div class="tab-content">
        <div class="tab-pane fade show active" id="first">first</div>
        <div class="tab-pane fade" id="second">second</div>
      </div>
      ${dropdown('On the page')}
    </main>
    ${modal('dialog', dropdown('In the dialog'))} ${modal('inner', 'inner')}`
  const modals = { dialog: new Modal('#dialog'), inner: new Modal('#inner') }
  onTestFinished(() => Object.values(modals).forEach((each) => each.dispose()))
  return offerTools(({ tab, ...dialogs }) => {
    if (tab !== undefined) new Tab(target.querySelectorAll('.nav-link')[tab]).show()
    for (const [id, isOpen] of Object.entries(dialogs)) modals[id][isOpen ? 'show' : 'hide']()
  })
}

const select = (label) => `<select aria-label="${label}"><option>A</option></select>`

function mountNative(target) {
  useStyles(`
    select, ::picker(select) { appearance: base-select }
    dialog { opacity: 0; transition: opacity 0.1s, display 0.1s allow-discrete }
    dialog[open] { opacity: 1 }`)
  // The dialog on top comes first in the document.
  target.innerHTML = `
    <main id="page">
      <p id="first">first</p>
      <p id="second" hidden>second</p>
      ${select('On the page')}
      <dialog id="inner">inner</dialog>
      <dialog id="dialog">${select('In the dialog')}</dialog>
    </main>`
  return offerTools(({ tab, ...dialogs }) => {
    if (tab !== undefined) [byId('first').hidden, byId('second').hidden] = [tab !== 0, tab !== 1]
    for (const [id, isOpen] of Object.entries(dialogs)) byId(id)[isOpen ? 'showModal' : 'close']()
  })
}

export const PLAIN_KITS = [
  ['Bootstrap', mountBootstrap],
  ['<dialog>', mountNative],
]
