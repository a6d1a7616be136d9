// The app that the manual's snippets stand in.
declare function addTodo(text: string): void
declare function listTodos(): string[]
declare function addToCart(sku: string, quantity: number): Promise<{ total: number }>
declare function sendMessage(data: FormData): Promise<string>
declare function mountApp(): () => void
