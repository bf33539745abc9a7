export const GET = () =>
  Response.json({
    name: 'Conjury',
    start_url: './',
    display: 'standalone',
    background_color: '#f8f5ee',
    theme_color: '#5b2a86',
    icons: [
      { src: 'favicon.svg', sizes: 'any' },
      ...[192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}` })),
    ],
  });
