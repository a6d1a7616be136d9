// The app that the manual's snippets stand in.
declare function addTodo(text: string): void
declare function listTodos(): string[]
declare function sendMessage(data: FormData): Promise<string>
declare function mountApp(): () => void
