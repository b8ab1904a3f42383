import { createContext, type Provider } from "preact";
import { useContext } from "preact/hooks";

/** A context without a default: its provider, and the hook that gets its value. */
export function requiredContext<T>(name: string): [Provider<T | undefined>, () => T] {
  const context = createContext<T | undefined>(undefined);
  const useValue = () => {
    const value = useContext(context);
    if (value === undefined) throw new Error(`This component has to be given a ${name}.`);
    return value;
  };
  return [context.Provider, useValue];
}
