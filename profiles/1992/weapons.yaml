# The weapon tables of the 1992 Battle Manual. BS belongs to the bearer.
format: 1
edition: 1992

weapons:
  # Hand-to-hand weapons
  blade: R=melee S=user
  hand arm: R=melee S=user
  sword: R=melee S=user [parry]
  bonesword: R=melee S6 AP-2 [parry]  # one of the pair that is usually carried
  chainfist: R=melee S10 AP-6 D=D4
  chainsword: R=melee S4 AP-1 [parry]
  power axe: R=melee S6 AP-3 [two-handed]
  power glove: R=melee S8 AP-5
  power maul: R=melee S5 AP-3
  power sword: R=melee S5 AP-3 [parry]
  lightning claws: R=melee S8 AP-5 D=D3 [two weapons, merges hits]
  harlequin's kiss: R=melee [auto damages, slays, open penetration]
  thunder hammer: R=melee AP-5 D=D6 [auto damages, auto penetrates, storm shield]
  force axe: R=melee S=user [psi points]
  force sword: R=melee S=user [parry, psi points]
  nemesis force weapon: R=melee S=user [psi points]
  witch blade: R=melee S=user [psi points, doubles psi points]
  banshee mask: R=melee [banshee mask]
  digital laser: R=melee S3 AP-1 [opening shot]
  force rod: R=melee S=user [psi points, strength from psi points]
  hunting lance: R=melee S6 AP-2 [hunting lance]
  mandiblaster: R=melee AP-2 [opening shot, damages on toughness]

  # Pistols
  autopistol: R8/16 Acc+2/0 S3 AP-1 [pistol]
  bolt pistol: R8/16 Acc+2/0 S4 AP-1 [pistol]
  hand flamer: R=template S4 AP-2 [pistol]
  laspistol: R8/16 Acc+2/-1 S3 [pistol]
  needle pistol: R8/16 Acc+2/0 S3 AP-1 [pistol, toxin]
  plasma pistol: R6/18 Acc+2/-1 S6 AP-1 [pistol, sustained fire]
  shuriken pistol: R6/12 Acc+2/0 S3 AP-2 [pistol]
  stub gun: R8/16 Acc0/-1 S3 [pistol]
  web pistol: R4/8 Acc+1/0 [pistol, webs]

  # Basic weapons
  autogun: R12/32 Acc+1/0 S3 AP-1
  boltgun: R12/24 Acc+1/0 S4 AP-1
  bow: R12/24 Acc0/-1 S3 [primitive, penetration D6]
  crossbow: R16/32 Acc0/-1 S4 [move or fire, primitive, penetration D6+1]
  handbow: R8/16 Acc0/-1 S4 [move or fire, primitive, penetration D6]
  deathspitter: R12/32 Acc+1/0 S6 AP-2 [splash]
  flamer: R=template S4 AP-2
  fleshborer: R8/16 Acc+1/0 S4
  graviton gun: R8/16 Acc+1/0 [blast 1.5, graviton]
  lasgun: R12/24 Acc+1/0 S3 AP-1
  meltagun: R6/12 Acc+1/0 S8 AP-4 D=D6
  musket: R6/24 Acc0/-1 S3 AP-1 [move or fire]
  needle sniper rifle: R16/32 Acc+1/0 S3 AP-1 [toxin]
  nemesis haft bolter: R4 S4 AP-1
  nemesis psychic blast: R12 D=2D6 [psychic blast]
  plasma gun: R6/24 Acc+1/0 S7 AP-2 [sustained fire]
  ripper gun: R4/8 Acc0/-2 S4 [auto hits at short range, sustained fire]
  shuriken catapult: R12/24 Acc+1/0 S4 AP-2 [sustained fire]
  storm bolter: R12/24 Acc+1/0 S4 AP-1 [sustained fire]
  shotgun:
    range: 4/18
    accuracy: 0/-1
    modes:
      solid: S4
      scatter: S3 [blast 1]
  auxiliary grenade launcher:
    range: 6/12
    accuracy: 0/-1
    modes: &grenades
      frag: S3 AP-1 [blast 2]
      krak: S6 AP-3 D=D6 [blast 0]
      plasma: S5 AP-2 [blast 1.5, lingers]
  pack grenade launcher:
    range: 8/16
    accuracy: 0/-1
    abilities: [extra weapon]
    modes: *grenades

  # Heavy weapons
  assault cannon: R12/32 Acc+1/0 S8 AP-3 D=D10 [sustained fire, explodes on jam]
  autocannon: R20/72 S8 AP-3 D=D6 [sustained fire, move or fire]
  battle cannon: R20/72 S8 AP-3 D=2D6 [blast 1.5]
  conversion beamer: R20/40 Acc0/-1 D=D6 [conversion beam, move or fire]
  cyclone: R20/72 Acc+1/+1 S8 AP-6 D=D10 [extra weapon, catastrophic launch]
  # All 12 missiles, at 0.5" each
  cyclone salvo: R20/72 Acc+1/+1 S8 AP-6 D=D10 [blast 6, extra weapon, catastrophic launch]
  heavy bolter: R20/40 S5 AP-2 D=D4 [sustained fire, move or fire]
  hellfire shell: R20/40 S5 AP-2 D=D4 [hellfire, splash, move or fire]
  heavy flamer: R=template S5 AP-3
  heavy plasma gun:
    abilities: [blast 1, move or fire]
    modes:
      low: R20/40 S7 AP-2 D=D4
      maximum: R20/72 S10 AP-6 D=D10
  heavy stub gun: R20/40 S4 AP-1 [sustained fire, move or fire]
  heavy webber: R12/24 [blast 2, webs, webs vehicles, move or fire]
  lascannon: R20/60 S9 AP-6 D=2D6 [move or fire]
  missile launcher:
    range: 20/72
    abilities: [move or fire]
    modes:
      krak: S8 AP-6 D=D10
      frag: S4 AP-1 [blast 2]
      melta: S8 AP-4 D=D6 [blast 1]
      plasma: S5 AP-2 [blast 1.5, lingers]
  anti-plant missile: R20/72 [harmless]
  blind missile: R20/72 [harmless]
  multilaser: R20/60 Acc+1/0 S6 AP-1 D=D4 [sustained fire, move or fire]
  multimelta: R12/24 Acc+1/0 S8 AP-4 D=2D12 [blast 2, move or fire]
  shuriken cannon: R20/40 Acc+1/0 S5 AP-3 D=D4 [sustained fire]
  shrieker round: R20/40 Acc+1/0 AP-3 [shrieker, splash]

  # Support weapons
  d-cannon: R16/32 [blast 2, distortion, move or fire]
  mole mortar: R24/72 S4 AP-2 [burrowing torpedo, move or fire]
  rapier: R18/72 Acc+1/0 S9 AP-6 D=2D10 [move or fire]
  scatter laser: R20/60 A6 Acc+1/0 S6 AP-1
  tarantula: R20/60 S9 AP-6 D=2D6 [twin-linked]
  thudd gun: R12/72 Acc0/-1 S6 AP-2 [blast 1, linked bursts, move or fire]

  # Grenades
  frag grenade: S3 AP-1 [grenade, blast 2]
  krak grenade: S6 AP-3 D=D6 [grenade, blast 0]
  plasma grenade: S5 AP-2 [grenade, blast 1.5, lingers]
  rad grenade: S=D6+D4 AP-3 [grenade, blast 3, radiation, lingers]
  toxin grenade: {abilities: [grenade, blast 1.5, poison gas, lingers]}
  virus grenade: {abilities: [grenade, blast 2, virus]}
  vortex grenade: {abilities: [grenade, blast 1.5, vortex, lingers]}
  choke grenade: {abilities: [grenade, blast 1.5, gas 3+, chokes]}
  hallucinogen grenade: {abilities: [grenade, blast 1.5, gas 4+, deludes]}
  scare grenade: {abilities: [grenade, blast 2, gas 2+]}
  haywire grenade: {abilities: [grenade, blast 1.5, haywire]}
  photon flash: {abilities: [grenade, blast 1.5, photon flare]}
  stasis grenade: {abilities: [grenade, blast 2, stasis loop]}
  anti-plant grenade: &harmless {abilities: [grenade, harmless]}
  blind grenade: *harmless
  smoke grenade: *harmless
  tanglefoot grenade: *harmless
