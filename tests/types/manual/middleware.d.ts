// The app that docs/middleware.md stands in.
declare const session: { user?: string }
declare const analytics: { track(event: string, properties: object): void }
