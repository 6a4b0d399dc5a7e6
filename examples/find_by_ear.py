"""An agent that walks to the radio of hand_written_room.py, knowing only what it hears."""

import math

import audible_world as aw

world = aw.load("room")
renderer = aw.Renderer(world, format="ambix")
pose = aw.Pose((1, 1.6, 4), yaw=150)

for _ in range(40):
    w, left, up, ahead = renderer.process(pose, frames=9600).T
    # Pressure times velocity points at the source, since reverberation comes from all round.
    turn_deg = math.degrees(math.atan2(w @ left, w @ ahead))
    if -(w @ up) > math.hypot(w @ left, w @ ahead):
        break  # it is more below than ahead
    pose = aw.move(world, pose, forward_m=0.25, turn_deg=max(-40, min(turn_deg, 40)))

x, _, z = world.source("radio").points[0]
print(f"stopped {math.hypot(pose.position[0] - x, pose.position[2] - z):.1f} m from the radio")
