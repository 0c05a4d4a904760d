import {gsap} from 'gsap';

gsap.config({nullTargetWarn: false});  // The baseline run has no targets.

const n = Number(process.argv[2]);
const dots = Array.from({length: n}, (_, i) => ({x: (i + 1) % 640, y: (i + 1) % 360, alpha: 1}));
const tween =
    gsap.to(dots, {x: 320, y: 180, alpha: 0.25, duration: 600, ease: 'none', paused: true});

for (let tick = 1; tick <= 600; tick++) {
  tween.time(tick);
  if (tick % 300 === 0) {
    console.log(Math.round(dots.reduce((total, dot) => total + dot.x + dot.y + dot.alpha, 0)));
  }
}
gsap.ticker.sleep();
