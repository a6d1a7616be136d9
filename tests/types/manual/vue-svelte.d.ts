// What Nuxt and SvelteKit give the recipes for their pages.
declare function useRoute(): { params: Record<string, string | string[]> }
declare function navigateTo(path: string): Promise<void>
declare function useAsyncData<Data>(
  key: string,
  load: () => Promise<Data>,
): Promise<{ data: import('vue').Ref<Data | undefined> }>

declare module '$app/navigation' {
  export function goto(path: string): Promise<void>
}
declare module '$app/state' {
  export const page: { status: number; error: { message: string } | null }
}
