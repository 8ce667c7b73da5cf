// A survival game at 60 frames a second, with a script in place of a player. To run it, build the NuGet package,
// and then, in this folder: dotnet restore --source ../../../target/dist && dotnet run --no-restore
using QudVitals;

const int FramesPerSecond = 60;
const float FrameSeconds = 1f / FramesPerSecond;
int frame = 0;

Survivor player = Survivor.Start("tuning.toml", seed: 7);
player.Armour = 0.15f;
Show("You set out.");

Play(seconds: 5 * 60);
player.Hit(7.3f);
Show("A snake bites through your armour.");
Play(seconds: 10, poisonPerSecond: 1);
Show("The poison wears off.");

player.Save("save.json");
player = Survivor.Load("save.json") ?? throw new InvalidDataException("The save is empty.");
Show("You save, and load again.");

while (!player.Vitals.IsDead) Play(seconds: 1);
player.Respawn();
Show("You wake at the oasis.");

void Play(int seconds, float poisonPerSecond = 0)
{
    for (int left = seconds * FramesPerSecond; left > 0; left--)
    {
        frame++;
        player.Vitals.Damage(poisonPerSecond * FrameSeconds);
        Outcome outcome = player.Update(FrameSeconds);
        if (outcome.Has(EventKinds.Level)) Show($"Thirst: {outcome.Level}.");
        if (outcome.Has(EventKinds.Died)) Show("You die.");
    }
}

void Show(string news) =>
    Console.WriteLine($"{TimeSpan.FromSeconds(frame / FramesPerSecond):mm\\:ss} [{player.Hud()}] {news}");
