//! The form for the classic engine's settings.

use iced::widget::{Row, row, slider, text, text_input};
use iced::{Center, Element, Fill};
use outflank_core::{Classic, FinalMove, Fixed, Plan, Policy, Reward};

use super::experiment::Settings;
use crate::look;
use crate::widgets::{self, caption, choices};
use crate::words::Words;

/// The slider's last stop, which means no limit.
const WHOLE_PLAYOUTS: u8 = 61;

impl Settings {
    fn with(self, change: impl FnOnce(&mut Classic)) -> Self {
        let mut classic = self.classic;
        change(&mut classic);
        Self { classic, ..self }
    }

    fn with_plan(self, plan: Plan) -> Self {
        let classic =
            if let Policy::Classic(classic) = plan.policy { classic } else { self.classic };
        Self { classic, playout_limit: plan.playout_limit, ..self }
    }

    fn options<'a>(self, options: impl IntoIterator<Item = (&'a str, Self)>) -> Row<'a, Self> {
        choices(
            options.into_iter().map(|(label, settings)| (label.into(), settings == self, settings)),
        )
    }

    /// Each change gives the new settings.
    pub fn view(self, words: &'static Words) -> Element<'static, Self> {
        let lab = &words.lab;
        let fraction = move |value: Fixed, most: f64, set: fn(&mut Classic, Fixed)| {
            let change = move |value| self.with(|classic| set(classic, Fixed::from_f64(value)));
            with_value(
                slider(0.0..=most, value.to_f64(), change).step(0.05),
                format!("{:.2}", value.to_f64()),
            )
        };
        let limit = move |plies| Self {
            playout_limit: Some(plies).filter(|&plies| plies < WHOLE_PLAYOUTS),
            ..self
        };
        let limit = slider(0..=WHOLE_PLAYOUTS, self.playout_limit.unwrap_or(WHOLE_PLAYOUTS), limit);
        let seed = move |typed: String| Self {
            seed: format!("0{typed}").parse().unwrap_or(self.seed),
            ..self
        };
        let presets = [
            (lab.tuned, Plan::classic(outflank_core::Level::MIN)),
            ("100", Plan::TEXTBOOK_100),
            ("1000", Plan::TEXTBOOK_1000),
        ];
        let rewards = [(lab.win, Reward::Win), (lab.discs, Reward::Discs)];
        let final_moves = [(lab.visits, FinalMove::Visits), (lab.mean, FinalMove::Mean)];
        let pools = [("4 KiB", 4 << 10), ("64 KiB", 64 << 10), ("1 MiB", 1 << 20)];
        let fields = [
            (lab.preset, self.options(presets.map(|(label, plan)| (label, self.with_plan(plan))))),
            (
                lab.exploration_constant,
                fraction(self.classic.exploration, 3.0, |classic, c| classic.exploration = c),
            ),
            (
                lab.descend,
                fraction(self.classic.descend_probability, 1.0, |classic, p| {
                    classic.descend_probability = p
                }),
            ),
            (
                lab.playout_limit,
                with_value(limit, self.playout_limit.map_or("∞".into(), |plies| plies.to_string())),
            ),
            (
                lab.reward,
                self.options(
                    rewards.map(|(label, reward)| {
                        (label, self.with(|classic| classic.reward = reward))
                    }),
                ),
            ),
            (
                lab.final_move,
                self.options(
                    final_moves.map(|(label, rule)| {
                        (label, self.with(|classic| classic.final_move = rule))
                    }),
                ),
            ),
            (
                lab.pool,
                self.options(pools.map(|(label, pool_bytes)| (label, Self { pool_bytes, ..self }))),
            ),
            (
                lab.seed,
                row![text_input("0", &self.seed.to_string()).on_input(seed).style(look::input)],
            ),
        ];
        let line = |(label, control): (&'static str, Row<'static, Self>)| {
            row![caption(label).width(78), control.width(Fill)]
                .align_y(Center)
                .padding([2, 0])
                .into()
        };
        widgets::scrolling(fields.map(line)).into()
    }
}

fn with_value<'a>(slider: impl Into<Element<'a, Settings>>, value: String) -> Row<'a, Settings> {
    row![slider.into(), text(value).size(13).width(30)].spacing(8).height(28).align_y(Center)
}
