//! All that follows from the list of places.

/// Declares `Route`, `PlaceCommand` and `Places`. A place that has commands has a method `handle`.
macro_rules! places {
    ($($field:ident: $place:ty $(, $variant:ident($command:ty))? => $($route:ident = $title:literal),+;)*) => {
        json_types! {
            /// A screen. Its address on the page is its name in lower case.
            #[derive(Copy, Eq, Default, strum::EnumString)]
            #[strum(serialize_all = "lowercase")]
            pub enum Route { #[default] $($($route,)+)* }

            pub enum PlaceCommand { $($($variant($command),)?)* }
        }

        impl Route {
            pub fn label(self) -> Message {
                match self { $($(Self::$route => message!($title),)+)* }
            }
        }

        $($(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::Place(PlaceCommand::$variant(command))
            }
        })?)*

        #[derive(Default)]
        pub(crate) struct Places { $(pub(crate) $field: $place,)* }

        impl Places {
            pub(crate) fn at(&self, route: Route) -> &dyn Place {
                match route { $($(Route::$route)|+ => &self.$field,)* }
            }

            pub(crate) fn at_mut(&mut self, route: Route) -> &mut dyn Place {
                match route { $($(Route::$route)|+ => &mut self.$field,)* }
            }

            pub(crate) fn all(&self) -> Vec<&dyn Place> {
                vec![$(&self.$field),*]
            }

            pub(crate) fn all_mut(&mut self) -> Vec<&mut dyn Place> {
                vec![$(&mut self.$field),*]
            }

            pub(crate) fn handle(&mut self, command: PlaceCommand, context: &mut Context) {
                match command {
                    $($(PlaceCommand::$variant(own) => self.$field.handle(own, context),)?)*
                }
            }

            pub(crate) fn settle(&mut self, context: &mut Context) {
                $(self.$field.settle(matches!(context.route, $(Route::$route)|+), context);)*
            }
        }
    };
}

pub(super) use places;
