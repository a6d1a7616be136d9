import { useSyncExternalStore } from 'react'

/** A list that any code may change, and a component shows. */
export function createListStore<Item>() {
  let items: (Item & { id: number })[] = []
  let lastId = 0
  const listeners = new Set<() => void>()

  function set(next: typeof items) {
    items = next
    listeners.forEach((listener) => listener())
  }

  function subscribe(listener: () => void) {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  return {
    /** Returns the item's id. */
    add(item: Item): number {
      const id = ++lastId
      set([...items, { ...item, id }])
      return id
    },
    remove: (id: number) => set(items.filter((item) => item.id !== id)),
    useItems: () => useSyncExternalStore(subscribe, () => items),
  }
}
