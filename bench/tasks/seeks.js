import {gsap} from 'gsap';

const dots = Array.from({length: 100}, () => ({x: 0}));
const film = gsap.timeline({paused: true});
for (let shot = 0; shot < 10000; shot++) {
  film.to(dots[shot % 100], {x: (shot * 37) % 641, duration: 4, ease: 'none'}, shot * 4);
}

film.seek(40000);
let seed = 42;
let total = 0;
for (let i = 1; i <= Number(process.argv[2]); i++) {
  seed = (seed * 16807) % 2147483647;
  const moment = seed % 40000;
  film.seek(moment);
  total += dots[i % 100].x + dots[Math.floor(moment / 4) % 100].x;
}
console.log(total * 4);
gsap.ticker.sleep();
