// Stands in for ./Context.svelte where nothing compiles components, so that the rest still loads.
import type { Component, Snippet } from 'svelte'

const Context: Component<{ setup: () => void; children?: Snippet | undefined }> = () => {
  throw new Error(
    '<WebMCPScope> must be compiled. Let your bundler process @webmcp/svelte, with the export ' +
      'condition "svelte".',
  )
}

export default Context
