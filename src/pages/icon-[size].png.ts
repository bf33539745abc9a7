import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import type { APIRoute } from 'astro';

export const getStaticPaths = () => ['192', '512'].map((size) => ({ params: { size } }));

export const GET: APIRoute = async ({ params }) => {
  const icon = new Resvg(await readFile('public/favicon.svg'), {
    fitTo: { mode: 'width', value: Number(params.size) },
    font: { loadSystemFonts: false },
  });
  return new Response(new Uint8Array(icon.render().asPng()));
};
