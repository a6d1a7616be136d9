// The names that docs/assistant.md and docs/testing.md take from the app.
declare const model: import('ai').LanguageModel
declare function chooseCall(tools: object[]): Promise<{ name: string; args: unknown }>
declare const test: typeof import('vitest').test
declare const expect: typeof import('vitest').expect
declare const act: typeof import('react').act
declare function render(element: import('react').ReactNode): void
declare function Todos(): import('react').ReactNode
