export function Sigil({ path }: { path: string }) {
  return (
    <svg class="sigil" viewBox="0 0 32 32" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
