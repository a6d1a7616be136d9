// The one reader of names and hints, which serves fields, groups and dialogs.
import { container } from '#support/host.js'
import { expect, test } from 'vitest'
import { accessibleDescription, accessibleName } from '../../../packages/core/src/dom/names.js'

/** Markup in which `#it` is read, its name, and its hint. */
const CASES = [
  ['<label>Town <input id="it" placeholder="Oslo"></label>', 'Town', 'Oslo'],
  ['<input id="it" placeholder="Search">', 'Search'],
  ['<label>Loses <input id="it" aria-label="Wins" title="Hint"></label>', 'Wins', 'Hint'],
  [
    '<b id="a">Row 3</b><b id="b" hidden>Stock</b><input id="it" aria-labelledby="a b it" value="7">',
    'Row 3 Stock',
  ],
  ['<input id="it" aria-describedby="a none"><p id="a">Two\n words</p>', '', 'Two words'],
  [
    `<label for="it">Na<b>me</b><i aria-hidden="true">*</i><i style="display: none">Wrong</i>
      <svg><style>.a { fill: red }</style><title>locked</title></svg><button>?</button></label><input id="it">`,
    'Name locked',
  ],
  ['<label style="visibility: hidden"><div>A</div><div>B</div><input id="it"></label>', 'A B'],
  ['<label for="it">Plan</label><div id="it" role="combobox">Free</div>', 'Plan'],
  ['<div id="it" role="switch"><img alt="Dark"> mode</div>', 'Dark mode'],
  ['<fieldset id="it"><legend>Size</legend>Other text</fieldset>', 'Size'],
  ['<select><option id="it" label="Short">Long</select>', 'Short'],
  ['<label><input id="it" type="checkbox"> Use <input value="secret"> now</label>', 'Use now'],
  ['<label>Card of <b data-webmcp-private>Ann</b> <input id="it"></label>', 'Card of'],
  ['<label>PIN <input id="it" data-webmcp-private placeholder="1234"></label>', 'PIN'],
  [
    `<div data-webmcp-private><h2 id="a">Ann</h2>
      <div id="it" role="dialog" aria-labelledby="a" aria-label="Ann" aria-describedby="a"></div></div>`,
    '',
  ],
  [
    '<label for="it"><span><template shadowrootmode="open">Your <slot></slot></template>age</span></label><input id="it">',
    'Your age',
  ],
]

test.each(CASES)('reads %s', (html, name, hint = '') => {
  const parent = container()
  parent.setHTMLUnsafe(html)
  const element = parent.querySelector('#it')
  expect([accessibleName(element), accessibleDescription(element)]).toEqual([name, hint])
})
