import type { Control } from '../controls/types.js'

/** The text of a control's labels, or the empty string. */
export type ReadLabels = (control: Control) => string

const LABELABLE = 'button, input, meter, output, progress, select, textarea'

/** Without the text of the controls inside, such as a select's options. */
export function textOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.nodeValue!
  if ((node as Partial<Element>).matches?.(LABELABLE)) return ''
  return [...node.childNodes].map(textOf).join('')
}

/**
 * `control.labels` searches the whole document, for each control. This reader searches it once, so
 * it holds only until the document changes.
 */
export function createLabelReader(): ReadLabels {
  const indexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>()

  function labelsOf(control: Control): HTMLLabelElement[] {
    if (!control.id) {
      const around = control.closest('label')
      return around?.control === control ? [around] : []
    }
    const root = control.getRootNode() as ParentNode
    let index = indexes.get(root)
    if (!index) {
      index = new Map()
      indexes.set(root, index)
      for (const label of root.querySelectorAll('label')) {
        index.set(label.control, [...(index.get(label.control) ?? []), label])
      }
    }
    return index.get(control) ?? []
  }

  return (control) =>
    labelsOf(control)
      .map((label) => textOf(label).trim())
      .join('; ')
}
