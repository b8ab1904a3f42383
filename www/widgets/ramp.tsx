export function Ramp({ colours }: { colours: string[] }) {
  return <i class="ramp" style={{ background: `linear-gradient(90deg, ${colours.join()})` }} />;
}
