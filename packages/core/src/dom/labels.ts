// Which `<label>` elements belong to a control.

export type FindLabels = (control: Element) => HTMLLabelElement[]

/**
 * `control.labels` searches the whole document, for each control. This finder searches it once, so
 * it holds only until the document changes.
 */
export function createLabelFinder(): FindLabels {
  const indexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>()

  return (control) => {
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
        // Kits point `for` at elements that HTML cannot label, such as a `<div role="combobox">`.
        const target = label.control ?? (root as Document).getElementById?.(label.htmlFor)
        index.set(target, [...(index.get(target) ?? []), label])
      }
    }
    return index.get(control) ?? []
  }
}
