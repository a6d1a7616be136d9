// The app that the source's examples stand in.
declare const reports: { name: string; title: string; run(): string }[]
declare const order: { id: number }
declare const query: { isFetching: boolean }
declare const isAdmin: boolean
declare const form: HTMLFormElement
declare const dialog: HTMLDialogElement
declare const request: Request
declare const page: import('playwright').Page
declare const children: import('svelte').Snippet
