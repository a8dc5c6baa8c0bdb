# Format 1, with the keys of the classic editions. Never edit this file.
format: 1
edition: 7e
weapons:
  Power axe: {range: melee, strength: +1, ap: 2, abilities: [unwieldy]}
  Flamer: {range: template, S: 4, AP: 5}
  Battle cannon: R72 S8 AP3 [ordnance 1, large blast]
units:
  Veterans:
    {models: 5, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 9, Sv: 3+, weapons: [Power axe, Flamer],
     formation: line, spacing: 2, base: 25mm, aim: "0,0"}
  Transport: {armour: 11/11/10, hull_points: 3, BS: 4, weapons: [Battle cannon]}
