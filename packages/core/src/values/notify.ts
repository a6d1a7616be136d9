/** Runs the app's listener so that its failure, sync or async, cannot change what the SDK does. */
export async function notify<Value>(
  listener: ((value: Value) => unknown) | undefined,
  value: Value,
): Promise<void> {
  try {
    await listener?.(value)
  } catch (error) {
    console.error(error)
  }
}
