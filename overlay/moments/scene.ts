import { dequal } from 'dequal';
import { gsap } from 'gsap/gsap-core';
import type { Rect } from '../../wire/cameras.ts';
import { widthOf } from '../draw/fonts.ts';
import { mood } from '../draw/mood.ts';
import { animate, isMoving, type Motion } from '../draw/motion.ts';
import type { Pose } from '../draw/pen.ts';
import { layer, offset, type Position, Surface } from '../draw/surface.ts';
import type { Block, Wanted } from './blocks.ts';

interface Options {
  /** Below 1 it is painted coarsely, for what is soft anyway. */
  detail?: number;
  /** Nothing of it shows outside this part of the page. */
  within?: Rect;
  /** It goes in this layer, and not in the scene's own. */
  parent?: HTMLElement;
}

/** Room around a block for its halo or its shadow. */
const BLEED = 36;

const leavesOf = (block: Block): Block[] => block.parts?.flatMap((part) => leavesOf(part.block)) ?? [block];

/** Blocks that are each painted once, and a timeline that moves and fades them. It plays from when it is made. */
export class Scene {
  private readonly layer: HTMLElement;
  private readonly shown = new Map<Block, { surface: Surface; pose: Pose }>();
  private readonly frames: HTMLElement[] = [];
  timeline = gsap.timeline({ paused: true });
  private readonly motion: Motion;
  private builtFor: unknown;
  private share = 0;

  /** `direct` adds the blocks and their motion. It runs again whenever `dependsOn` gives something else. */
  constructor(
    parent: HTMLElement,
    private readonly direct: (scene: Scene) => void,
    private readonly dependsOn: () => unknown = () => null,
  ) {
    this.layer = layer(parent);
    this.arrange();
    this.motion = animate(this.timeline.duration() * 1000, (share) => this.seek(share));
  }

  add(block: Block, at: Position, options: Options = {}): void {
    const { detail = 1, within, parent = this.layer } = options;
    if (block.parts) {
      for (const part of block.parts) this.add(part.block, offset(at, part.x, part.y), options);
      return;
    }
    const surface = new Surface(
      within ? this.clipped(parent, within) : parent,
      (pen) => block.draw(pen),
      BLEED,
      detail,
    );
    surface.put({ ...at, x: at.x - (within?.x ?? 0), y: at.y - (within?.y ?? 0) }, block);
    this.shown.set(block, { surface, pose: { x: 0, y: 0, scale: 1, squeeze: 1, alpha: 1 } });
  }

  /** Brings blocks from a pose to their own, `at` so many seconds in. */
  from(blocks: Wanted[], tween: gsap.TweenVars, at: number): void {
    const poses = this.posesOf(blocks);
    if (poses.length) this.timeline.from(poses, tween, at);
  }

  to(blocks: Block[], tween: gsap.TweenVars, at: number): void {
    const poses = this.posesOf(blocks);
    if (poses.length) this.timeline.to(poses, tween, at);
  }

  repaint(block: Block): void {
    this.shown.get(block)?.surface.repaint();
  }

  arrange(): void {
    // A change of font changes where lines break.
    const fonts = [widthOf('Doom', { size: 99, face: 'display' }), widthOf('Doom', { size: 99 })];
    const needs = [innerWidth, innerHeight, mood.calm, fonts, this.dependsOn()];
    if (dequal(needs, this.builtFor)) return;
    this.builtFor = needs;
    this.clear();
    this.timeline = gsap.timeline({ paused: true, defaults: { duration: 0.6, ease: 'power2.out', lazy: false } });
    this.direct(this);
    this.seek(this.share);
    // Making a timeline wakes the ticker, even a paused one.
    if (!isMoving()) gsap.ticker.sleep();
  }

  /** Jumps to where it comes to rest. */
  finish(): void {
    this.motion.finish();
  }

  remove(): void {
    this.finish();
    this.clear();
    this.layer.remove();
  }

  private posesOf(blocks: Wanted[]): Pose[] {
    return blocks
      .flatMap((block) => (block ? leavesOf(block) : []))
      .flatMap((leaf) => this.shown.get(leaf)?.pose ?? []);
  }

  private clipped(parent: HTMLElement, { x, y, width, height }: Rect): HTMLElement {
    const frame = layer(parent);
    this.frames.push(frame);
    frame.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;overflow:hidden`;
    return frame;
  }

  private seek(share: number): void {
    this.share = share;
    this.timeline.progress(share);
    for (const { surface, pose } of this.shown.values()) surface.pose(pose);
  }

  private clear(): void {
    this.timeline.kill();
    for (const { surface } of this.shown.values()) surface.remove();
    this.shown.clear();
    for (const frame of this.frames.splice(0)) frame.remove();
  }
}
