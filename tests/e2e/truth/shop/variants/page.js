// In place of the examples' page: the browser has a host, and nobody looks at the inspector.
export async function preparePage() {}
