import '@shoelace-style/shoelace/dist/components/button/button.js'
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js'
import '@shoelace-style/shoelace/dist/components/input/input.js'
import '@shoelace-style/shoelace/dist/components/option/option.js'
import '@shoelace-style/shoelace/dist/components/radio-group/radio-group.js'
import '@shoelace-style/shoelace/dist/components/radio/radio.js'
import '@shoelace-style/shoelace/dist/components/select/select.js'
import '@shoelace-style/shoelace/dist/components/switch/switch.js'
import '@shoelace-style/shoelace/dist/themes/light.css'
import { COLOURS, PLANS, SIZES } from './choices.js'

const each = (tag, options) =>
  options.map(({ value, label }) => `<${tag} value="${value}">${label}</${tag}>`).join('')

export function shoelace(root, { save }) {
  root.innerHTML = `<form toolname="save" tooldescription="Saves." toolautosubmit>
    <sl-input name="name" label="Full name" value="Ada" required></sl-input>
    <sl-select name="plan" label="Plan" value="p0">${each('sl-option', PLANS)}</sl-select>
    <sl-select name="colours" label="Colours" value="c0 c3" multiple>${each('sl-option', COLOURS)}</sl-select>
    <sl-switch name="active">Active</sl-switch>
    <sl-checkbox name="terms" checked>Terms</sl-checkbox>
    <sl-radio-group name="size" label="Size" value="s0">${each('sl-radio', SIZES)}</sl-radio-group>
    <sl-input name="price" label="Price" type="number" step="0.01" max="100" value="5"></sl-input>
    <sl-input name="start" label="Start" type="date" value="2030-01-15"></sl-input>
    <sl-button type="submit">Save</sl-button>
  </form>`
  const form = root.firstChild

  function model() {
    const data = new FormData(form)
    return {
      ...Object.fromEntries(data),
      colours: data.getAll('colours'),
      active: data.has('active'),
      terms: data.has('terms'),
      price: Number(data.get('price')),
    }
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    save(model())
  })
  return { model, unmount: () => form.remove() }
}
