// The app that React's recipes stand in.
declare function fetchReports(): Promise<{ id: string; title: string }[]>
declare function runReport(id: string): Promise<string>
declare function deleteProject(id: string): Promise<string>
declare function Modal(
  props: import('@radix-ui/react-dialog').DialogProps & { title: string },
): import('react').ReactNode

// Next is installed only in tests/install/frameworks, which runs its recipes.
declare module 'next/navigation' {
  export function useRouter(): { push(href: string): void }
}
