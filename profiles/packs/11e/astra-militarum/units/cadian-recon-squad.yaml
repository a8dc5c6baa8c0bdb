# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cadian Recon Squad:
    faction: Astra Militarum
    points: 80
    keywords: [astra militarum, cadian recon squad, grenades, imperium, infantry, regiment, smoke]
    toughness: 3
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Recon Trooper
      count: 9
      weapons: [Close combat weapon, Lasgun]
    - name: Recon Sergeant
      weapons: [Close combat weapon, Lasgun]
    rules:
      Stealth:
        bearer: [stealth]
    options:
    - model: [Recon Trooper]
      replace: [Lasgun]
      with:
      - [Long-las]
      - [Laspistol, Missile launcher]
      up_to: 1
    - model: [Recon Trooper]
      replace: [Lasgun]
      with:
      - [Laspistol]
      up_to: 1
    - model: [Recon Trooper]
      replace: [Lasgun]
      with:
      - [Long-las]
      up_to: 1
    - model: [Recon Trooper]
      replace: [Lasgun]
      with:
      - [Plasma gun]
      - [Meltagun]
      up_to: 1
    - model: [Recon Trooper]
      replace: [Lasgun]
      with:
      - [Autostubber]
      up_to: 1
weapons:
  Autostubber: {range: 24, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Lasgun: {range: 24, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [rapid fire 1, assault]}
  Laspistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Long-las: {range: 36, A: 1, BS: 4+, S: 4, AP: -2, D: 2, abilities: [heavy, precision]}
  Meltagun: {range: 12, A: 1, BS: 4+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 5+, S: 9, AP: -2, D: D6, abilities: [heavy]}
      frag: {range: 48, A: D6, BS: 5+, S: 4, AP: 0, D: 1, abilities: [blast, heavy]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Vox-caster: {}
    Vox‑relay Beacon: {}
  digests: {Independent Operatives: 267cc8da1a, Vox‑relay Beacon: 64f80a36e4, Vox-caster: e7e58d5e95, (models): c8a5e62632, (options): 158a4e459e}
