<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="blackmamba" _label="Black Mamba">
  <command arg="--root"/>
  <hgroup>
    <vgroup>
      <number id="snakes" type="spinbutton" arg="--snakes %" _label="Snakes" low="1" high="200" default="12"/>
      <number id="gems" type="spinbutton" arg="--gems %" _label="Gems" low="0" high="200" default="3"/>
      <number id="tick" type="slider" arg="--tick %" _label="Speed" _low-label="Slow" _high-label="Fast"
              low="20" high="400" default="100" convert="invert"/>
      <boolean id="wrap" _label="Join the edges" arg-set="--wrap"/>
      <boolean id="calm" _label="No sparks" arg-set="--calm"/>
    </vgroup>
    <vgroup>
      <select id="theme">
        <option id="night" _label="Night"/>
        <option id="paper" _label="Paper" arg-set="--theme paper"/>
        <option id="candy" _label="Candy" arg-set="--theme candy"/>
        <option id="terminal" _label="Terminal" arg-set="--theme terminal"/>
        <option id="colorblind" _label="Safe for colour-blind viewers" arg-set="--theme colorblind"/>
      </select>
      <select id="brain">
        <option id="wander" _label="Wanderers"/>
        <option id="wary" _label="Wary snakes" arg-set="--brain wary"/>
        <option id="hunter" _label="Hunters" arg-set="--brain hunter"/>
        <option id="perfect" _label="One snake that fills the board" arg-set="--brain perfect"/>
      </select>
      <select id="map">
        <option id="open" _label="Open board"/>
        <option id="maze" _label="Maze" arg-set="--map maze"/>
      </select>
    </vgroup>
  </hgroup>
  <_description>
Snakes glide about a board, eat gems, and dissolve when they get stuck.
  </_description>
</screensaver>
